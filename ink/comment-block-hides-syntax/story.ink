/*
=== ghost ===
* { -> nowhere
*/
Quiet.
