done
end
^caret
^^
ev
void
