from mo.legacy.factory import factory_of

Broadcast = factory_of("Broadcast")
