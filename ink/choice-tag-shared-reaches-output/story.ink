* Haul # heavy
* Rest # light
- Later.
