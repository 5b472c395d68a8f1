- call: speak
  value: null
  text: Hello.
- call: stop
  value: null
  text: ""
