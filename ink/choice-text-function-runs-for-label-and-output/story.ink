VAR calls = 0
* Ticket {next()}
- {calls} calls.
=== function next
~ calls++
~ return calls
