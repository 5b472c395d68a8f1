Well?
* [Speak] Spoke.
  -> END
* -> END
