"""What `spadespec rules` prints and writes."""
