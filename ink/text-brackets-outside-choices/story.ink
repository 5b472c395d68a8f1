[aside] and (whisper)
(not_a_label) stays
