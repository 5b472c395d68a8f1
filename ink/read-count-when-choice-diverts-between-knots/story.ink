-> port
== port
Port {port}, sea {sea}.
+ [Sail] -> sea
== sea
Port {port}, sea {sea}.
+ [Dock] -> port
* [Sink] -> END
