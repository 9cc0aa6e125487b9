def pytest_configure(config):
    config.addinivalue_line("markers", "advice: a scenario for the computer player, which is not a rule")
