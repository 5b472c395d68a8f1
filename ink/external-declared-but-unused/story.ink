EXTERNAL vibrate(ms)
Calm.
