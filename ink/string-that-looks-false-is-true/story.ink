{" ":yes|no} {"0":yes|no} {"false":yes|no}
