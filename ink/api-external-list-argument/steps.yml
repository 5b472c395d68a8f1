- bind: show
- play: Shown.
  calls: [{show: [{list: [bag.rope, bag.map]}]}]
