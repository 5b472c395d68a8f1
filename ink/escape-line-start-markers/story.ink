\* star
\+ plus
\- dash
\~ tilde
\=== bars
