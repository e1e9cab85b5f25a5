from mo.legacy.factory import factory_of

TopK = factory_of("TopK")
