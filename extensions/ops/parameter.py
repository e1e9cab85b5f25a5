from mo.legacy.factory import factory_of

Parameter = factory_of("Parameter")
