{true == 1} {false == 0} {true == 2} {true > false}
