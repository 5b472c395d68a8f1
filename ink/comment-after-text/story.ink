Low tide. // check the tables
High tide.//no space
