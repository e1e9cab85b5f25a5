from mo.legacy.factory import factory_of

Unsqueeze = factory_of("Unsqueeze")
