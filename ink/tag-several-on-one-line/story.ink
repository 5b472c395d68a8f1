Hail.#one#two # three
