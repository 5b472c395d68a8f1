/** doc **/One
/***/Two
/**/Three
