"""The easy and the medium bot, which go by rules of thumb."""
