Echo. # b # a # b
