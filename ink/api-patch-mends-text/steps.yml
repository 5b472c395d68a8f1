- continue: Dear sir,
- save: slot
- patch: true
- load: slot
- play: Yours truly.
  warning: false
