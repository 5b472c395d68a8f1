Rain{true:}.
