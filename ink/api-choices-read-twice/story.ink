+ [{First|Second} look] -> END
