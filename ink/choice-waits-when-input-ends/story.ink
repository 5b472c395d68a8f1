Well?
* Speak
- Never reached.
