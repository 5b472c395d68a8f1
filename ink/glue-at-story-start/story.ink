<> Opening.
Next.
