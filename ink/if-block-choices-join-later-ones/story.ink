{ false:
  * A -> END
- else:
  * B -> END
  * C -> END
}
* D -> END
