# author: Anonymous
# title: The Well
First line. # not global
Second line.
