<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="4" element_type="f32"/><output><port id="0" precision="FP32" names="x"><dim>4</dim></port></output></layer>
<layer id="1" name="one" type="Const" version="opset1"><data element_type="f32" shape="" offset="0" size="4"/><rt_info><attribute name="precise" version="0"/></rt_info><output><port id="0" precision="FP32"></port></output></layer>
<layer id="2" name="y" type="Less" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="compare_floats_by_less"/></rt_info><input><port id="0" precision="FP32"></port><port id="1" precision="FP32"><dim>4</dim></port></input><output><port id="2" precision="BOOL" names="y"><dim>4</dim></port></output></layer>
<layer id="3" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="BOOL"><dim>4</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="1" from-port="0" to-layer="2" to-port="0"/>
<edge from-layer="0" from-port="0" to-layer="2" to-port="1"/>
<edge from-layer="2" from-port="2" to-layer="3" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
