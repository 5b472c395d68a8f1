Gulls. # noisy // too noisy
