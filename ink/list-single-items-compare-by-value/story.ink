LIST Size = small, medium
{small < medium} {small > medium} {small <= small} {small >= medium} {small < small} {small > small}
