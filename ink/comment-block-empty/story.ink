Gap/**/less
