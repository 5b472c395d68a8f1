{red orange: one|two} {big android: one|two} {no hassle: one|two} {old model: one|two}
