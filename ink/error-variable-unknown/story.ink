You have {gold}.
