Thunder # loud
<> rolls. # long
Rain.
