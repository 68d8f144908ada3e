"""The `Heap` of a HAL that is never short of memory, such as the simulator's or the phone's."""


class AmpleHeap:
    def __init__(self, size: int) -> None:
        self.size = self.free = size

    def expect_loading(self, tight: bool = False) -> None:
        pass

    def expect_a_module(self) -> None:
        pass

    def lend_a_reserve(self, the_last: bool = False) -> None:
        pass

    def code_changed(self) -> None:
        pass

    def tidy(self) -> bool:
        return False
