Card: { stopping:
  - Ace
  - King
} dealt.
