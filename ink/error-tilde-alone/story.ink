* Sit
  ~
