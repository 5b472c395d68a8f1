/** doc **/One
/* * / **/Two
