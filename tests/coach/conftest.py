from tests.support.coaching import small_budgets  # noqa: F401
