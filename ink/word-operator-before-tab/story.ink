{true and	false} {7 mod	4}
