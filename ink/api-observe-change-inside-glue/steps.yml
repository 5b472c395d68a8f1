- observe: step
- continue: Half and half.
  observed: [{step: 1}]
- continue: Next.
  observed: [{step: 2}]
