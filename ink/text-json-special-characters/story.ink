"C:\\new\\table" or 'a/b' or \\u0041
