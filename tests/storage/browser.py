"""A stand-in for a browser's localStorage, which talks to the mirror as mirror.js does."""

from vint.storage import Mirror


class Browser(dict):
    def visit(self, session=None):
        """Look at a table in the present home: greet until Python has all that it wants."""
        wanted = set()
        for _ in range(5):
            if session:
                session.receive({"name": "hello", "value": self.offer(wanted)})
            else:
                Mirror.find().greet(self.offer(wanted))
            orders = self.listen()
            wanted.update(orders.get("want", ()))
            if not orders.keys() & {"want", "greet"}:
                return self
        raise AssertionError("the greetings never end")

    def offer(self, wanted=()):
        return {key: text if key in wanted else None for key, text in self.items()}

    def listen(self):
        """Do what Python says after a click."""
        orders = Mirror.find().orders()
        for key, text in orders.get("put", {}).items():
            self.setdefault(key, text)
        for key, heir in orders.get("drop", {}).items():
            if heir in self:
                self.pop(key, None)
        return orders
