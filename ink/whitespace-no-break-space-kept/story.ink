　a  b 
