{not 0} {not 1} {not 2} {not 0.0} {not 0.5} {not true} {(!false)} {(!3)}
