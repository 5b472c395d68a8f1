LIST herbs = sage, mint, dill
~ herbs += sage
Picked.
* [Look] I have {herbs}.
- -> END
