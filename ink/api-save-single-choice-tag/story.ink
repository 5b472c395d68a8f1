* [Buy #dear]
