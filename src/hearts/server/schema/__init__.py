"""The shapes that cross the network. The browser's types are generated from them."""
