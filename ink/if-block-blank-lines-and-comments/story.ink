{

  // first
  - false: A

  /* second */
  - true:

    B

}
