from mo.legacy.factory import factory_of

Gather = factory_of("Gather")
