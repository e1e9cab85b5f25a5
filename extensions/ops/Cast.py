from mo.legacy.factory import factory_of

Cast = factory_of("Cast")
